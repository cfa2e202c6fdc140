const table = document.getElementById("marks"), body = table.tBodies[0], rows = [...body.rows];
const words = rows.map(row => (row.textContent + " " + [...row.cells].map(cell => cell.title).join(" ")).toLowerCase());
const search = document.getElementById("search");
search.hidden = false;
search.addEventListener("input", () => {
  const wanted = search.value.toLowerCase().split(/\s+/);
  rows.forEach((row, index) => { row.hidden = !wanted.every(word => words[index].includes(word)); });
});
[...table.tHead.rows[0].cells].forEach((head, column, heads) => head.addEventListener("click", () => {
  const sign = head.ariaSort === "ascending" ? -1 : 1, names = new Intl.Collator(undefined, {numeric: true});
  heads.forEach(other => other.removeAttribute("aria-sort"));
  head.ariaSort = sign > 0 ? "ascending" : "descending";
  const value = text => column ? (isNaN(parseFloat(text)) ? -1 : parseFloat(text)) : text;
  const keyed = rows.map(row => [value(row.cells[column]?.textContent ?? ""), row]);
  keyed.sort(([one], [other]) => sign * (column ? one - other : names.compare(one, other)));
  body.replaceChildren();
  keyed.forEach(([, row]) => body.append(row));
}));
