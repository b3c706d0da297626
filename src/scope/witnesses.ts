/** Names the path that two lanes share: never a protected one, and a real file where the repository has one. */

import type { Location } from "../plan/diagnostic.js";
import type { Graph, Waiting } from "../plan/graph.js";
import { GlobIndex, type Indexed } from "./glob-index.js";
import type { Holding } from "./holdings.js";
import type { Glob } from "./match.js";
import { outlineOf } from "./outline.js";
import { inRegion, type OffLimits, type Region, regionOverlap, spending } from "./overlap.js";
import type { Probe, Scope } from "./parse.js";
import { type FoldedPath, foldPath } from "./path.js";
import { protectedGlobs, protectingGlob } from "./protected.js";

export interface ScopedStep extends Waiting {
  /** What it may write. Leave it out for a step that writes nothing, or that runs alone. */
  writeScope?: Scope;
  readScope?: Scope;
  /** Its evidence file, which is out of every scope. */
  evidence?: string;
  location?: Location;
}

/** How many files may be tried in one plan. After that, witnesses are made up from the patterns. */
const MAX_FILES_TRIED = 2_000_000;

export class Witnesses {
  private readonly limits: OffLimits;
  private readonly known = new Map<Holding, Map<Holding, string | undefined>>();
  private evidence: Set<string> | undefined;
  private files: GlobIndex<Indexed> | undefined;
  private filesTried = 0;

  constructor(
    private readonly graph: Graph<ScopedStep>,
    private readonly probe: Pick<Probe, "files"> | undefined,
  ) {
    this.limits = { forbidding: (path) => this.forbidding(path), exceptions: protectedGlobs("env_example") };
  }

  /** A path that lies in both, or undefined if there is none. */
  between(a: Holding, b: Holding): string | undefined {
    const known = this.known.get(a) ?? new Map<Holding, string | undefined>();
    if (known.has(b)) return known.get(b);
    const [place = 0] = a.holders.keys();
    const spend = spending({ work: 0 }, a, b, () => this.graph.order[place]?.location);
    const possible = regionOverlap(a, b, this.limits, spend);
    const witness = possible === undefined ? undefined : (this.realFile(a, b) ?? possible);
    // Only what several steps hold is asked about again.
    if (a.holders.size > 1) this.known.set(a, known.set(b, witness));
    return witness;
  }

  private forbidding(path: FoldedPath): Glob | undefined {
    this.evidence ??= new Set(
      this.graph.order.flatMap(({ evidence }) => (evidence ? foldPath(evidence).join("/") : [])),
    );
    const text = path.join("/");
    if (this.evidence.has(text)) return { text, parts: path };
    return protectingGlob("git", path) ?? protectingGlob("record", path) ?? protectingGlob("secret", path);
  }

  private realFile(a: Region, b: Region): string | undefined {
    if (!this.probe || this.filesTried > MAX_FILES_TRIED) return undefined;
    if (a.outline.literal !== undefined || b.outline.literal !== undefined) return undefined;
    this.files ??= new GlobIndex(this.probe.files().map(indexedFile));
    const left = this.files.candidates(a.outline);
    const right = this.files.candidates(b.outline);
    for (const list of countFiles(left) <= countFiles(right) ? left : right) {
      for (const { glob } of list) {
        this.filesTried++;
        if (inRegion(a, glob.parts) && inRegion(b, glob.parts) && !this.forbidding(glob.parts)) return glob.text;
      }
    }
    return undefined;
  }
}

function indexedFile(text: string): Indexed {
  const glob = { text, parts: foldPath(text) };
  return { glob, outline: outlineOf(glob) };
}

function countFiles(lists: (readonly Indexed[])[]): number {
  return lists.reduce((count, list) => count + list.length, 0);
}
