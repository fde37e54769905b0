# Catch-alls, so that a complaint which no other event describes is still listed, as unexplained.

- id: other.error
  title: Unexplained error
  category: lifecycle
  severity: error
  meaning: HTCondor reports an error that the rules do not describe. It may or may not bear on your problem.
  fallback: true
  match:
    - "ERROR: {message}"
    - "^ERROR {message}"
    - "Error: {message}"
    - "^Error {message}"
    - "^error {message}"
    - "FAILED: {message}"
  examples:
    - line: "Widget: ERROR: the widget is missing"
      fields: {message: "the widget is missing"}
    - line: "ERROR reading the widget"
      fields: {message: "reading the widget"}
    - line: "Widget: Error: no widget"
      fields: {message: "no widget"}
    - line: "Error reading the widget"
      fields: {message: "reading the widget"}
    - line: "error reading the widget"
      fields: {message: "reading the widget"}
    - line: "Widget FAILED: no widget"
      fields: {message: "no widget"}

- id: other.failure
  title: Unexplained failure
  category: lifecycle
  severity: warning
  meaning: >-
    Something that HTCondor tried did not work, and the rules do not describe it. Many such lines have no
    consequences.
  fallback: true
  match:
    - "Failed to {message}"
    - "failed to {message}"
    - " failed"
    - "Can't {message}"
    - "Cannot {message}"
    - "Could not {message}"
    - "Couldn't {message}"
    - "Unable to {message}"
    - "could not {message}"
    - ", failing"
  examples:
    - line: "Failed to open the widget"
      fields: {message: "open the widget"}
    - line: "Widget: failed to open the widget"
      fields: {message: "open the widget"}
    - line: "open_widget() failed, errno = 2"
    - line: "Can't open the widget"
      fields: {message: "open the widget"}
    - line: "Cannot open the widget"
      fields: {message: "open the widget"}
    - line: "Could not open the widget"
      fields: {message: "open the widget"}
    - line: "Couldn't open the widget"
      fields: {message: "open the widget"}
    - line: "Unable to open the widget"
      fields: {message: "open the widget"}
    - line: "Widget: could not open the widget"
      fields: {message: "open the widget"}
    - line: "Widget: no method, failing"

- id: other.warning
  title: Unexplained warning
  category: lifecycle
  severity: warning
  meaning: HTCondor gives a warning that the rules do not describe. It may or may not bear on your problem.
  fallback: true
  match:
    - "WARNING"
    - "Warning: {message}"
  examples:
    - line: "WARNING: the widget is old"
    - line: "Warning: the widget is old"
      fields: {message: "the widget is old"}
