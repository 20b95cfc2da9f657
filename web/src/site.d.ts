/** What web/build writes into site.js. */
declare const site: {
  /** The `[page]` table of the strings file. */
  words: Record<string, string>;
  /** The AI host's settings, if it has any. */
  host: Record<string, string | undefined>;
  programBytes: { packed: number; unpacked: number };
};
export default site;
