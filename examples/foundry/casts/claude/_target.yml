bundle_path: skills/{mold}
document:
  path: SKILL.md
  noun: skill
kinds: {}
