// Says why the app cannot start, where the page would otherwise stay blank. The sentences are in index.html.
//
// It must run in any browser, so it is in the JavaScript of 2009, and no tool rewrites it.

(function () {
  function show(id) {
    // The app removes the sentences when it starts.
    var sentences = document.getElementById(id);
    if (sentences) sentences.removeAttribute("hidden");
  }

  /** Before Chrome 97 and Safari 16, our security policy forbids even the empty module. */
  function canCompile() {
    try {
      return Boolean(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
    } catch (_refusal) {
      return false;
    }
  }

  function findObstacle() {
    if (window.location.protocol === "file:") return "opened-as-file";
    // This came with Firefox 102. The other browsers had it earlier, and are told by `canCompile`.
    if (!window.TransformStream) return "old-browser";
    if (!window.WebAssembly) return "no-webassembly";
    return canCompile() ? null : "old-browser";
  }

  function showFailure(event) {
    if (event.target === window || event.target.tagName === "SCRIPT") show("not-started");
  }

  var obstacle = findObstacle();
  if (obstacle) {
    document.documentElement.setAttribute("data-unsupported", "");
    show(obstacle);
  } else {
    // A script that fails to arrive tells only the listeners that capture.
    window.addEventListener("error", showFailure, true);
  }
})();
