// Lists what the given files use that Safari 15.0 lacks, on a Mac or an iPhone.
const { readFileSync } = require("node:fs");
const { extname } = require("node:path");

const READERS = { ".css": require("./css"), ".js": require("./js"), ".html": require("./html") };
const HARMLESS = require("./harmless.json");

for (const file of process.argv.slice(2)) {
  const source = readFileSync(file, "utf8");
  const lines = ["", ...source.split("\n")];
  const remarks = lines.filter((line) => line.includes("Safari 15")).join();
  for (const { name, line } of READERS[extname(file)](source)) {
    // A comment says what that browser does instead. It is on the line or above it, or names the attribute.
    const isBeside = (lines[line - 1] + lines[line]).includes("Safari 15");
    if (name in HARMLESS || isBeside || (name.startsWith("[") && remarks.includes(name))) continue;
    console.log(`${file}:${line}: ${name}`);
  }
}
