// The tables that the page carries, and look-ups in them. `report/data.py` describes each.

const data = JSON.parse(document.getElementById("data").textContent);
const { items, groups, groupings, limits, summary } = data;
const CELL = 4; // A group's cells are runs of: item, ads, low, high.
const KINDS = ["skill", "task", "major"];

items.forEach((item, number) => (item.number = number));
groups.forEach((group, number) => (group.number = number));
for (const grouping of groupings) {
  grouping.groups = groups.slice(grouping.start, grouping.end);
  for (const group of grouping.groups) group.grouping = grouping;
}
const itemsByKey = new Map(items.map((item) => [item.key, item]));
const askedItems = items.filter((item) => item.ads);

function groupingsOf(...kinds) {
  return kinds.flatMap((kind) => groupings.filter((grouping) => grouping.kind === kind));
}

function findGroup(key, value) {
  return groupings.find((grouping) => grouping.key === key)?.groups.find((group) => group.value === value);
}

/** Whether so many ads can carry a share. */
function isEnough(ads) {
  return ads >= limits.ads;
}

/** Phrases outside the catalogue are a type of their own, and are in no other ranking. */
function hasType(item, type) {
  return type ? item.type === type || item.flags?.includes(type) : Boolean(item.id);
}

function shareOf(ads, total, low, high) {
  return { ads, total, share: ads / total, low: low / limits.unit, high: high / limits.unit };
}

function overall(item) {
  return { item, ...shareOf(item.ads, data.total, item.low, item.high) };
}

/** The share among the ads outside a group, if there are enough of them. */
function restOf(group, inside, everywhere) {
  const total = data.total - group.ads;
  return isEnough(total) ? (everywhere - inside) / total : undefined;
}

function cellOf(group, [number, ads, low, high]) {
  const item = items[number];
  return { item, group, ...shareOf(ads, group.ads, low, high), rest: restOf(group, ads, item.ads) };
}

/** How many of a group's ads ask for an item. Nothing if the page had no room for that count. */
function cell(group, item) {
  const { cells } = group;
  let [first, last] = [0, cells.length / CELL];
  while (first < last) {
    const middle = (first + last) >> 1;
    if (cells[middle * CELL] < item.number) first = middle + 1;
    else last = middle;
  }
  if (cells[first * CELL] === item.number)
    return cellOf(group, cells.slice(first * CELL, (first + 1) * CELL));
  const isComplete = group.grouping.kind === "month" ? item.number < limits.trends : limits.floor === 1;
  return isComplete ? cellOf(group, [item.number, 0, 0, group.none]) : undefined;
}

/** What a group, or else all ads, ask for: the most asked for first. */
function ranking(group) {
  if (!group) return askedItems.map(overall);
  const found = [];
  for (let at = 0; at < group.cells.length; at += CELL)
    found.push(cellOf(group, group.cells.slice(at, at + CELL)));
  return found.sort((a, b) => b.ads - a.ads);
}

/** How the ads of a group, or else all ads, fall into the groups of another grouping. */
function mix(group, grouping) {
  if (!group) return grouping.groups.map((other) => ({ group: other, ...shareOf(other.ads, data.total) }));
  return group.mix
    .filter(([number]) => groups[number].grouping === grouping)
    .map(([number, ads]) => ({
      group: groups[number],
      ...shareOf(ads, group.ads),
      rest: restOf(group, ads, groups[number].ads),
    }));
}

function salariesIn(group, currency) {
  return (group ?? data).salaries.find((salaries) => salaries.currency === currency);
}
