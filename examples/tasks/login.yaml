goal_id: login
task_text: Add login with sessions
payload_shape:
  subtasks:
    - { id: api, description: Session endpoints }
    - { id: ui, description: Login form }
lane_grants:
  - id: api
    scope: ["src/api/**", "!src/api/gen/**"]
    acceptance: [{ run: npm test -- api }, Errors are readable]
  - id: ui
    scope: ["src/ui/**"]
    acceptance: [{ run: npm test -- ui }]
  - id: review
    role: reviewer
    after: [api, ui]
    acceptance: [No finding is left open]
budget_caps: { max_lanes: 4 }
