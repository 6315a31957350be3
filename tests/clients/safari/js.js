const acorn = require("acorn");
const walk = require("acorn-walk");
const { data, lacks, lackedNames } = require("./support");

const { builtins } = data.javascript;
// Those of Safari 15, so that a name isn't taken for part of an interface that it lacks altogether.
const INTERFACES = [...Object.values(data.api), ...Object.values(builtins)].filter((api) => !lacks(api));
// Safari has `submitter` before 15.4, but leaves it null for a <button>.
const MEMBERS = lackedNames(INTERFACES).add("submitter");
const OUR_OBJECTS = ["taps"];
const GLOBALS = { ...data.api.Window, ...data.api, ...builtins };
// As in `document.x` and `URL.x`, where the name tells the type.
const ownerOf = (name = "") => GLOBALS[name.replace(/^./, (first) => first.toUpperCase())] ?? GLOBALS[name];
const NEW_SELECTOR = new RegExp(`[\\w\\])*]?:(${[...lackedNames([data.css.selectors])].join("|")})(?![\\w-])`);

function lackedMember(name, owner) {
  if (owner?.property?.name === "dataset" || owner?.type === "ThisExpression") return false;
  if (OUR_OBJECTS.includes(owner?.name)) return false;
  const known = owner?.name === "window" ? GLOBALS : ownerOf(owner?.name);
  const entry = known?.[`${name}_static`] ?? known?.[name];
  return entry ? lacks(entry) : MEMBERS.has(name);
}

module.exports = (source) => {
  const found = [];
  const add = (name, node) => found.push({ name, line: node.loc.end.line });
  const selectorIn = (text, node) => NEW_SELECTOR.test(text) && add(`:${text.match(NEW_SELECTOR)[1]}`, node);
  let tree;
  try {
    // Safari 15 has all of this edition's syntax but static blocks and lookbehind.
    tree = acorn.parse(source, { ecmaVersion: 2022, locations: true });
  } catch (error) {
    return [{ name: `syntax (${error.message})`, line: error.loc.line }];
  }
  walk.fullAncestor(tree, (node, _state, ancestors) => {
    const parent = ancestors.at(-2);
    // As in `x.hidePopover?.()`.
    if (parent?.optional && parent.callee === node) return;
    const { type, name, property } = node;
    if (type === "StaticBlock") add("static block", node);
    if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) add("lookbehind", node);
    if (type === "Identifier" && lacks(GLOBALS[name])) add(name, node);
    if (type === "MemberExpression" && !node.computed && lackedMember(property.name, node.object)) {
      add(`.${property.name}`, node);
    }
    if (type === "ObjectPattern") {
      for (const { key } of node.properties) if (lackedMember(key?.name)) add(`.${key.name}`, key);
    }
    if (type === "NewExpression" && node.callee.name === "FormData" && node.arguments[1]) {
      add("FormData's second argument", node);
    }
    if (type === "Literal" && typeof node.value === "string") {
      selectorIn(node.value, node);
      const isListener = (parent.callee?.property ?? parent.callee)?.name === "addEventListener";
      if (isListener && MEMBERS.has(`${node.value}_event`)) add(`the event ${node.value}`, node);
    }
    if (type === "TemplateElement") selectorIn(node.value.raw, node);
  });
  return found;
};
