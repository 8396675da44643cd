"""Running a program in a built site's own Python, from its page."""

IN_PYTHON = """async ([program, given]) => {
  const site = JSON.parse(document.getElementById("site").textContent);
  const root = new URL("./", location.href).href;
  const load = (name) => import(`${root}${site.version}/site/static/${name}.js`);
  const parts = await (await load("download")).loadParts(root, site.parts, null, () => {});
  window.python ??= await (await load("python")).startPython(root + site.python, parts);
  window.python.globals.set("text", given);
  return window.python.runPythonAsync(program);
}"""
"""A script that takes the program, and what it finds as `text`. It answers with the last line's value."""
