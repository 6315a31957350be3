const { data, lacks } = require("./support");

const { elements, global_attributes: common } = data.html;

module.exports = (source) => {
  // Only the markup and its line breaks are left of a template.
  const markup = source.replace(/{%.*?%}|{{.*?}}|{#.*?#}/g, " ");
  return [...markup.matchAll(/<([a-z]\w*)((?:"[^"]*"|[^">])*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const line = markup.slice(0, index).split("\n").length;
    const element = elements[tag] ?? data.svg.elements[tag];
    const attributes = [...rest.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].filter(([, name, value]) =>
      [element?.[name] ?? common[name], element?.[`${name}_${value}`]].some(lacks),
    );
    const names = lacks(element) ? [`<${tag}>`] : attributes.map(([, name]) => `[${name}]`);
    return names.map((name) => ({ name, line }));
  });
};
