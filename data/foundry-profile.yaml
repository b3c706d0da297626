# What Foundry says only in prose. `heddle cast --profile FILE` lays a file of this shape over it.
# Checks use the verification grammar, and {some-id} stands for the file of that artifact.

artifacts:
  # `file` serves checkouts whose molds do not declare the artifact.
  galaxy-workflow:
    file: galaxy-workflow.gxwf.yml
  galaxy-workflow-draft:
    file: galaxy-workflow-draft.gxwf.yml
    validate: gxwf draft-validate {galaxy-workflow-draft}
  galaxy-workflow-test:
    file: galaxy-workflow.gxwf-tests.yml
    validate: gxwf validate-tests {galaxy-workflow-test} --workflow {galaxy-workflow}
  cwl-workflow-draft:
    file: cwl-workflow-draft.cwl
  # There may be no near exemplar.
  iwc-exemplar-gxformat2:
    may_be: absent
  # There may be no open requirement.
  open-requirements-ledger:
    may_be: empty

molds:
  advance-galaxy-draft-step:
    oracle: gxwf draft-next-step {galaxy-workflow-draft}
    verify:
      - "`gxwf draft-validate {galaxy-workflow-draft} --concrete` succeeds"
    last_round_outputs: [galaxy-workflow]
    # The oracle also reports no work for a draft of the wrong class, and for a TODO port in an
    # output or a list-form `in:`. Validation misses the last of these, and extraction drops
    # unfinished steps without complaint, so the order matters.
    at_end:
      - "`{galaxy-workflow-draft}` has no TODO placeholder"
      - "`gxwf draft-extract {galaxy-workflow-draft} -o {galaxy-workflow}` succeeds"
      - "`{galaxy-workflow}` parses as YAML"
      - "`gxwf validate {galaxy-workflow}` succeeds"
    # The molds that this one calls need it.
    tools: [galaxy-tool-cache]
  validate-galaxy-workflow:
    verify:
      - "`gxwf validate {galaxy-workflow}` succeeds"
  validate-cwl:
    verify:
      - "`cwltool --validate {cwl-workflow-draft}` succeeds"
    mended_by: implement-cwl-tool-step
  # The mold's own output is the model's summary, which exists after a red test too. The report
  # avoids Planemo's default name, so that one left by an earlier step is not taken for it.
  run-workflow-test:
    instruction: Pass `--test_output_json planemo-report.json`.
    verify:
      - "`planemo-report.json` reports passing tests"
    tools: [planemo]
  debug-galaxy-workflow-output:
    after_failure_of: run-workflow-test
    instruction: Then mend it.
  debug-cwl-workflow-output:
    after_failure_of: run-workflow-test
    instruction: Then mend it.
  interview-to-galaxy-workflow-changeset:
    approval: the change-set, before any edit is applied

# Words for "use when the user wants TARGET from SOURCE", by tag.
sources:
  cwl: a CWL workflow
  interview: an interview
  nextflow: a Nextflow pipeline
  paper: a paper
targets:
  cwl: a new CWL workflow
  galaxy: a new Galaxy workflow

pipelines:
  # Its tags are those of interview-to-galaxy.
  update-interview-to-galaxy:
    when: the user wants to update or edit an existing Galaxy workflow
    source: existing workflow and interview
