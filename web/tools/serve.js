// What web/serve runs: serve.js FOLDER PORT
import { listen, sendFile } from "./server.js";

const [folder, port] = process.argv.slice(2);
try {
  const { origin } = await listen(Number(port), (request, response) =>
    sendFile(folder, request.url ?? "/", response),
  );
  console.log(`The exhibit is at ${origin}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`polygraph-desk: Port ${port} can't be used (${error}). Name another: web/serve PORT`);
  process.exitCode = 1;
}
