# A Heddle task file. Only task_text is required. `heddle preview` checks it and runs nothing.

goal_id: login # names the folder of the evidence
task_text: Add login with sessions

lane_grants: # one lane for each agent
  - id: api
    description: Session endpoints
    scope: # what it may write, from the repository's root
      - "src/api/**"
      - "!src/api/gen/**" # quote a pattern that starts with ! or *
    acceptance:
      - run: npm test -- api # a command, which Heddle runs without a shell
      - Errors are readable # a criterion, which someone attests

  - id: ui
    description: Login form
    scope: ["src/ui/**"]
    acceptance:
      - run: npm test -- ui

  - id: review
    role: reviewer # a reviewer writes nothing
    reads: ["src/**"]
    after: [api, ui] # lanes that do not wait for each other run together
    acceptance:
      - No finding is left open

budget_caps:
  max_lanes: 4 # at once
