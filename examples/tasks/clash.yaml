goal_id: request-ids
task_text: Add a request id to every API endpoint and log it in the handlers
lane_grants:
  - id: api
    scope: ["src/api/*.py"]
    acceptance: [{ run: pytest tests/api }]
  - id: handlers
    scope: ["src/*/handler.py"]
    acceptance: [{ run: pytest tests/handlers }]
  - id: docs
    scope: ["**/*.md"]
    acceptance: [The header is documented]
