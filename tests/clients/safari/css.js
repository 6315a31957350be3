const csstree = require("css-tree");
const { data, lacks } = require("./support");

const { properties, selectors, types, "at-rules": atRules } = data.css;
const FUNCTIONS = { ...types.gradient, ...types.image, ...types.color, ...types };
const UNITS = [
  [/^[dls]v(h|w|i|b|min|max)$/, types.length.viewport_percentage_units_dynamic],
  [/^cq/, types.length.container_query_length_units],
];
const unit = (name) => UNITS.find(([pattern]) => pattern.test(name))?.[1] ?? types.length[name];

// The name and MDN's entry of what a node of the syntax tree uses.
function feature(node, { declaration, rule, atrulePrelude }) {
  const { type, name } = node;
  const property = declaration?.property;
  if (type === "Atrule") return [`@${name}`, atRules[name]];
  if (type === "Feature") return [`(${name})`, atRules.media[name]];
  if (type === "FeatureRange") return ["a range in @media", atRules.media.range_syntax];
  // One selector that can't be read drops the others of its rule, so it is never harmless there.
  const among = rule?.prelude.children?.size > 1 ? " in a list" : "";
  if (type === "PseudoClassSelector") return [`:${name}${among}`, selectors[name]];
  if (type === "PseudoElementSelector") return [`::${name}${among}`, selectors[name]];
  if (rule && !declaration && (type === "Rule" || type === "Raw")) return ["nesting", selectors.nesting];
  if (type === "Declaration") return [node.property, properties[node.property]];
  if (!declaration || atrulePrelude) return [];
  if (type === "Function") return [`${name}()`, FUNCTIONS[name]];
  if (type === "Dimension") return [node.unit, unit(node.unit)];
  if (lacks(properties[property])) return [];
  if (type === "Identifier") return [`${property}: ${name}`, properties[property]?.[name]];
  if (property === "content" && type === "Operator") return ["content's alt text", properties.content.alt_text];
  return [];
}

// Safari drops a declaration that it can't read, and uses an earlier one. With var() it can't tell in time.
function hasFallback(declaration, block, found) {
  if (!declaration || csstree.generate(declaration).includes("var(")) return false;
  const all = block.children.toArray();
  const isSame = ({ property }) => property?.replace("-webkit-", "") === declaration.property;
  const isRead = (earlier) => !found.some((use) => use.declaration === earlier);
  return all.slice(0, all.indexOf(declaration)).filter(isSame).some(isRead);
}

module.exports = (source) => {
  const found = [];
  csstree.walk(csstree.parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return csstree.walk.skip;
    const [name, entry] = feature(node, this);
    const declaration = node.type === "Declaration" ? node : this.declaration;
    if (!lacks(entry) || hasFallback(declaration, this.block, found)) return;
    found.push({ name, line: node.loc.start.line, declaration });
  });
  return found;
};
