# The plan that preview.png shows.
task_text: Add login with sessions
lane_grants:
  - id: schema
    description: Tables for users and sessions
    scope: ["db/migrations/**"]
    acceptance: [{ run: pytest tests/db }]
  - id: api
    description: Session endpoints
    after: [schema]
    scope: ["src/api/*.py"]
    acceptance: [{ run: pytest tests/api }]
  - id: form
    description: Login form
    after: [schema]
    scope: ["web/login/**"]
    acceptance: [{ run: npm test -- login }]
  - id: logging
    description: Log each failed attempt
    after: [schema]
    scope: ["src/*/handler.py"]
    acceptance: [{ run: pytest tests/logging }]
  - id: e2e
    description: Sign in and out in a browser
    after: [api, form, logging]
    scope: ["tests/e2e/**"]
    acceptance: [{ run: npm run e2e }]
  - id: review
    description: Read the whole change
    role: reviewer
    after: [e2e]
    acceptance: [No finding is left open]
