# A pool that lists no machine.

- id: execute-machines
  ask: Is any machine that should run these jobs switched on?
  why: A machine that is off or asleep leaves the pool, and leaves no error in any log.
  how: Look at the machines, or ask their users.
  role: execute
  symptoms: [jobs-idle]
  choices:
    - id: none
      label: No, all of them are off or asleep, or there is none yet
      confirms: [host.no-execute-machine]
    - {id: some, label: "Yes, at least one is on"}
