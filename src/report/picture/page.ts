/** The picture as one HTML page, with no script and nothing to fetch. */

import { formatLocation } from "../../plan/diagnostic.js";
import { truncate } from "../../plan/text.js";
import { findingList, links } from "./findings.js";
import graphStyle from "./graph.css";
import lineStyle from "./lines.css";
import { drawClashes, drawThreads, isDirect } from "./lines.js";
import { html, type Markup, withCode } from "./markup.js";
import { type Band, type Fact, labelOf, type Picture, type Row, SIGNS, type State, type Thread } from "./model.js";
import pageStyle from "./page.css";
import { shortPath } from "./paths.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const MOST_BOLD_TRACKS = 5;
const MOST_FAULTS = 4;
const LONGEST_TITLE = 110;

export function renderPage(picture: Picture): string {
  const { verdict, caption, omissions } = picture;
  const title = truncate(picture.title, LONGEST_TITLE);
  const tracked = picture.threads.filter((thread) => !isDirect(thread));
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Heddle</title>
<style>${{ html: pageStyle + graphStyle + lineStyle + highlights(tracked) }}</style>
</head>
<body>
<header class="${verdict.tone}">
<p class="subject"><b>Heddle</b> <bdi>${title}</bdi></p>
<h1>${stateText(verdict)}</h1>
<p class="caption">${withCode([caption, ...omissions].join(" "))}</p>
</header>
<main>
${findingList(picture)}
${picture.rows.length > 0 && [legend(picture), graph(picture, tracked)]}
</main>
</body>
</html>
`.html;
}

/** Lights up the threads of the row that has the focus. */
function highlights(threads: readonly Thread[]): string {
  const selectors = threads.map((_, index) => `.graph:has(.on-${index}:focus-within) #thread-${index}`);
  return threads.length > 0 ? `${selectors.join(",")}{--line:var(--accent);--layer:2;--weight:2px}` : "";
}

function stateText({ tone, text }: State): Markup {
  return html`<span class="sign" aria-hidden="true">${SIGNS[tone]}</span> <span>${text}</span>`;
}

function legend({ noun, threads, findings, rows }: Picture): Markup {
  const keys = [
    threads.length > 0 && html`<li><i class="key-wait"></i> comes before</li>`,
    findings.some(({ witness }) => witness) && html`<li><i class="key-clash"></i> may write the same file</li>`,
    rows.some(({ state }) => state?.tone === "unchecked") &&
      html`<li>${SIGNS.unchecked} someone's word, not checked</li>`,
  ];
  return html`<ul class="legend">${keys}<li>Open a ${noun} for its details</li></ul>\n`;
}

function graph(picture: Picture, tracked: readonly Thread[]): Markup {
  const threads = drawThreads(tracked);
  const clashes = drawClashes(picture.findings);
  const names = Math.max(...picture.rows.map(({ name }) => name.length));
  const bands = picture.bands.map((band) => bandSection(band, picture, tracked));
  return html`<div class="graph${Math.max(threads.tracks, clashes.tracks) > MOST_BOLD_TRACKS && " dense"}" style="--threads:${threads.tracks};--clashes:${clashes.tracks};--names:${names}">
${bands}<div aria-hidden="true">
${threads.markup}${clashes.markup}</div>
</div>`;
}

function bandSection(band: Band<Row>, picture: Picture, tracked: readonly Thread[]): Markup {
  const { kind, members } = band;
  const place = `grid-row:${(members[0]?.index ?? 0) + 1}/span ${members.length}`;
  const isShared = kind === "Wave" && members.length > 1;
  const note = isShared && html` <small>together</small>`;
  return html`<section${(isShared || kind === "Round") && html` class="shaded"`}>
<h2 style="${place}"><span>${labelOf(band)}${note}</span></h2>
${members.map((row) => rowDetails(row, picture, tracked))}</section>\n`;
}

function rowDetails(row: Row, picture: Picture, tracked: readonly Thread[]): Markup {
  const { index, name, title, aside, state, facts, location, sourceLine } = row;
  const { threads, findings } = picture;
  const errors = findings.filter(
    ({ rows, witness, severity }) => (witness || severity === "error") && rows.includes(index),
  );
  const shown = errors.slice(0, MOST_FAULTS);
  const more = errors.length > MOST_FAULTS && `and ${errors.length - MOST_FAULTS} more`;
  const waits = threads.find(({ to }) => to.includes(index))?.from ?? [];
  const classes = [
    "row",
    state?.tone,
    errors.some(({ severity }) => severity === "error") && "faulty",
    threads.some((thread) => isDirect(thread) && thread.from[0] === index) && "leads",
    ...tracked.map(({ from, to }, id) => (from.includes(index) || to.includes(index)) && `on-${id}`),
  ];
  // The first row of a clash has the whole witness.
  const flags = shown.map(
    ({ witness = "error", severity, rows }) =>
      html`<span class="flag ${severity}">${SIGNS.bad} ${rows[0] === index ? witness : shortPath(witness)}</span>`,
  );
  const faults = shown.map(
    ({ message, rows }) =>
      html`<dd>${message} ${links(
        rows.filter((other) => other !== index),
        picture,
      )}</dd>`,
  );
  return html`<details class="${classes.filter(Boolean).join(" ")}" style="grid-row:${index + 1}">
<summary id="row-${index}"><b dir="auto">${name}</b> <span class="title" dir="auto">${withCode(title)}</span>
${flags.length > 0 ? html`<span class="flags">${flags}${more && html`<small>${more}</small>`}</span>` : html`<span class="aside">${aside}</span>`}
${state && html`<span class="state">${stateText(state)}</span>`}</summary>
<dl>${facts.map(factEntry)}
${waits.length > 0 && html`<dt>Waits for</dt><dd>${links(waits, picture, waits.length)}</dd>`}
${errors.length > 0 && html`<dt>Faults</dt>${faults}${more && html`<dd>${more}</dd>`}`}
${location && factEntry({ label: "Source", values: [formatLocation(location)], literal: true })}
${sourceLine && html`<dd class="literal quote">${sourceLine}</dd>`}</dl>
</details>\n`;
}

function factEntry({ label, values, literal }: Fact): Markup {
  return html`<dt>${label}</dt>${values.map((value) => html`<dd${literal && html` class="literal"`}>${value}</dd>`)}`;
}
