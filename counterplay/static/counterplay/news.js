/** Tells a screen reader what has changed, where a part of the page is replaced. */

const announcer = document.getElementById("announcer");
let known = currentNews();

function currentNews() {
  const lines = [...document.querySelectorAll("[data-announce]:not([hidden])")];
  return lines.map((line) => line.textContent?.trim() ?? "");
}

/** A live region that is itself replaced says nothing, so one that stays speaks for them all. */
export function announceNews() {
  const lines = currentNews();
  const news = lines.filter((line) => !known.includes(line));
  if (news.length || lines.length < known.length) announcer?.replaceChildren(news.join(" "));
  known = lines;
}
