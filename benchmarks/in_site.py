"""Running a program in a built site's own Python, from its page."""

IN_PYTHON = """async ([program, given, bundles = ["packages", "parlour", "engines", "rest"]]) => {
  const site = JSON.parse(document.getElementById("site").textContent);
  const root = new URL("./", location.href).href;
  const load = (name) => import(`${root}${site.version}/site/static/${name}.js`);
  if (!window.python) {
    const [{ fetchParts, loadDecoder }, { addPart, startPython }] = await Promise.all(
      ["download", "python"].map(load),
    );
    const parts = fetchParts(root, site.parts, Promise.resolve(), () => {});
    const decompress = await loadDecoder(root + site.python, () => {});
    const take = (name) => parts[site.parts.findIndex((part) => part.name === name)].then(decompress);
    window.python = await startPython(root + site.python, take, () => {});
    for (const name of bundles) addPart(window.python, await take(name));
  }
  window.python.globals.set("text", given);
  return window.python.runPythonAsync(program);
}"""
"""A script that takes the program, what it finds as `text`, and perhaps the only parts that it may use.

It answers with the last line's value.
"""
