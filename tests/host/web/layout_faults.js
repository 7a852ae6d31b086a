// What is wrong with the layout of a part of the page, as a list of sentences.

window.layoutFaults = (selector) => {
  const root = document.querySelector(selector);
  const faults = [];
  const nameOf = (one) => one.id || one.ariaLabel || one.textContent.slice(0, 30) || one.className;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const isOutside = (box, room, vertically) =>
    box.left < room.left - 1.5 ||
    box.right > room.right + 1.5 ||
    (vertically && (box.top < room.top - 1.5 || box.bottom > room.bottom + 1.5));

  const frames = new Map();
  /** It and those round it, as far as they set bounds to what is inside. */
  function framesOf(element) {
    if (element === document.body) return [];
    if (!frames.has(element)) {
      const { overflowY } = getComputedStyle(element);
      const bounds = overflowY !== "visible" || element.matches("button, #toy, #table");
      const own = { element, room: element.getBoundingClientRect(), scrolls: overflowY === "auto" };
      frames.set(element, [...(bounds ? [own] : []), ...framesOf(element.parentElement)]);
    }
    return frames.get(element);
  }

  /** The part of a box that is in sight. What can be scrolled to does not count as cut off. */
  function inSight(parent, box, name) {
    let { top, bottom } = box;
    let scrolled = false;
    for (const { element, room, scrolls } of framesOf(parent)) {
      if (scrolls) {
        if (room.height < Math.min(box.height, 44) - 1) faults.push(`${name} has no room`);
        [top, bottom, scrolled] = [Math.max(top, room.top), Math.min(bottom, room.bottom), true];
      }
      if (isOutside(box, room, !scrolled)) faults.push(`${name} is cut off by ${nameOf(element)}`);
    }
    if (isOutside(box, screen, !scrolled)) faults.push(`${name} is off the screen`);
    return { left: box.left, right: box.right, top, bottom };
  }

  const things = "button:not(#knob *), #knob, #bezel, #well, .board, #status, #tray, .logo span";
  const boxes = [...root.querySelectorAll(things)]
    .filter((one) => one.checkVisibility())
    .map((one) => [one, inSight(one.parentElement, one.getBoundingClientRect(), nameOf(one))]);
  for (const [at, [one, a]] of boxes.entries()) {
    const { width, height } = one.getBoundingClientRect();
    const least = one.matches(".number")
      ? 0
      : one.matches(".slot, .palette *, .slots *")
        ? 22
        : 43.5;
    if (one.matches("button") && Math.min(width, height) < least)
      faults.push(`${nameOf(one)} is small`);
    if (one.matches("#bezel") && one.firstChild.clientWidth < 128)
      faults.push("the glass is small");
    for (const [other, b] of boxes.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= 1 || down <= 1 || one.contains(other)) continue;
      // The row being made lies over the rows that scroll.
      if (!one.closest(".open") && !other.closest(".open"))
        faults.push(`${nameOf(one)} overlaps ${nameOf(other)}`);
    }
  }

  const spelt = root.querySelector(".spelt")?.parentElement;
  if (spelt && spelt.scrollHeight > spelt.clientHeight + 1) faults.push("what is spelt is hidden");

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (parent.closest(".unseen, pre") || !parent.checkVisibility({ opacityProperty: true }))
      continue;
    for (const word of node.data.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.bottom / 8)));
      if (lines.size > 1) faults.push(`“${word[0]}” is broken`);
      const box = range.getBoundingClientRect();
      if (box.width)
        inSight(
          parent,
          new DOMRect(box.x, box.y + box.height / 4, box.width, box.height / 2),
          `“${word[0]}”`,
        );
    }
  }
  return [...new Set(faults)];
};
