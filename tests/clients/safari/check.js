// Lists what the given files use that Safari 15.0 lacks, on a Mac or an iPhone.
const { readFileSync } = require("node:fs");
const { extname } = require("node:path");

const READERS = { ".css": require("./css"), ".js": require("./js"), ".html": require("./html") };
const HARMLESS = require("./harmless.json");

for (const file of process.argv.slice(2)) {
  const source = readFileSync(file, "utf8");
  const lines = ["", ...source.split("\n")];
  for (const { name, line } of READERS[extname(file)](source)) {
    // A comment on the line, or above it, says what that browser does instead.
    if (name in HARMLESS || /Safari 15/.test(lines[line - 1] + lines[line])) continue;
    console.log(`${file}:${line}: ${name}`);
  }
}
