// node play.js GAME FOLDER [ARGUMENT...] runs Main, which gets the folder's files as arguments.
const fs = require("fs");
const path = require("path");

function filesIn(folder, prefix) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory()
      ? filesIn(file, `${prefix}${entry.name}/`)
      : [prefix + entry.name, fs.readFileSync(file, "latin1")];
  });
}

const [game, folder, ...rest] = process.argv.slice(2);
process.exitCode = 1;
require("./target/javascript/classes.js").main(
  [game, "/game", ...rest, "--", ...filesIn(folder, "")],
  (failure) => {
    if (failure instanceof Error) {
      throw failure;
    }
    process.exitCode = 0;
  },
);
