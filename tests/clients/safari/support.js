// What the oldest supported Safari lacks, by MDN's browser-compat-data.
const data = require("@mdn/browser-compat-data");

const OLDEST = 15;

const hasIt = ({ version_added: added, version_removed: removed, ...how }) =>
  parseFloat(String(added).replace("≤", "")) <= OLDEST &&
  !(parseFloat(removed) <= OLDEST) &&
  !(how.prefix || how.alternative_name || how.flags);

// Takes a node of the data. What MDN doesn't list is our own name, or as old as its parent.
const lacks = (feature) =>
  Boolean(feature?.__compat) &&
  ["safari", "safari_ios"].some((browser) => ![feature.__compat.support[browser]].flat().some(hasIt));

// Without types, a name is known to be too new only if all that bear it are.
function lackedNames(parents) {
  const lacked = new Set();
  const had = new Set();
  for (const parent of parents) {
    for (const [name, feature] of Object.entries(parent)) (lacks(feature) ? lacked : had).add(name);
  }
  return new Set([...lacked].filter((name) => !had.has(name)));
}

module.exports = { data, lacks, lackedNames };
