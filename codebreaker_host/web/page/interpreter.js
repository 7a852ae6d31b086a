// Starts MicroPython, and gives it the core's files.

import { loadMicroPython } from "micropython";
import { cargo, toHex } from "page/common.js";

/** @param {string} packed gzip, as base64 @param {string} type */
function unpack(packed, type) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

async function loadPython() {
  const url = URL.createObjectURL(await unpack(cargo.interpreter, "application/wasm").blob());
  return loadMicroPython({ url, pystack: 16 << 10, heapsize: 8 << 20 });
}

export async function loadToy() {
  const unpacking = unpack(cargo.files, "application/octet-stream").arrayBuffer();
  const [python, content] = await Promise.all([loadPython(), unpacking]);
  let at = 0;
  for (const [name, size] of cargo.sizes) {
    const path = `/lib/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, new Uint8Array(content, at, size));
    at += size;
  }
  /** @param {number} count */
  const noise = (count) => toHex(crypto.getRandomValues(new Uint8Array(count)));
  python.globals.set("noise", noise);
  python.runPython("import settings, wasm.toy; toy = wasm.toy.Toy(settings.VALUES, noise)");
  return /** @type {Toy} */ (python.globals.get("toy"));
}
