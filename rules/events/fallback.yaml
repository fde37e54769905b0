# Catch-alls, so that a complaint which no other event describes is still listed, as unexplained. Where several fit, the
# first counts. Try a new word on healthy logs at D_FULLDEBUG before adding it.

- id: other.fatal
  title: Unexplained fatal error
  category: lifecycle
  severity: fatal
  meaning: A program met an error that it could not go on from, and the rules do not describe it.
  fallback: true
  match: ["FATAL ", "FATAL:", " fatal ", "^fatal", "Fatal ", "PANIC", "Segmentation fault"]
  examples:
    - FATAL widget error
    - "FATAL: no widget"
    - Widget had a fatal error
    - "fatal: no widget"
    - Fatal error in the widget
    - Widget PANIC
    - "widget: Segmentation fault (core dumped)"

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
    - " ERROR"
    - "^ERROR"
    - " error: "
    - "^error: "
    - ": error "
    - " Error "
    - "Traceback (most recent call last)"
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
    - "Widget ERROR"
    - "ERROR"
    - "Widget error: widget"
    - "error: widget"
    - "Widget: error widget"
    - "Widget Error widget"
    - "Traceback (most recent call last)"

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
    - "can't "
    - "cannot "
    - "couldn't "
    - "unable to "
    - "can not "
    - "^Failed"
    - "^failed"
    - ": Failed"
    - "^FAILED"
    - " FAILED"
    - " failure"
    - "Failure"
    - " FAILURE"
    - " fails"
    - "Failing"
    - " error"
    - " Error"
    - "aborting"
    - "Aborting"
    - "ABORTING"
    - "giving up"
    - "Giving up"
    - " exception"
    - "Exception "
    - "unsuccessful"
    - "Refusing"
    - "refusing"
    - "Refused"
    - "refused"
    - "Denied"
    - "denied"
    - "Rejecting"
    - "rejecting"
    - "Timed out"
    - "timed out"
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
    - "Widget: can't widget"
    - "Widget: cannot widget"
    - "Widget: couldn't widget"
    - "Widget: unable to widget"
    - "Widget: can not widget"
    - "Failed"
    - "failed"
    - "Widget: Failed"
    - "FAILED"
    - "Widget FAILED"
    - "Widget failure"
    - "Failure"
    - "Widget FAILURE"
    - "Widget fails"
    - "Failing"
    - "Widget error"
    - "Widget Error"
    - "Widget: aborting"
    - "Aborting"
    - "Widget: ABORTING"
    - "Widget: giving up"
    - "Giving up"
    - "Widget exception"
    - "Exception widget"
    - "Widget: unsuccessful"
    - "Refusing"
    - "Widget: refusing"
    - "Refused"
    - "Widget: refused"
    - "Denied"
    - "Widget: denied"
    - "Rejecting"
    - "Widget: rejecting"
    - "Timed out"
    - "Widget: timed out"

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

- id: other.complaint
  title: Unexplained complaint
  category: lifecycle
  severity: warning
  meaning: HTCondor objects to something, and the rules do not describe it. Many such lines have no consequences.
  fallback: true
  match: [
    " attempt to ", "Attempt to ", "bad argument", "Bad req", "Bad Res", "Bad res", "bad value", "called with ",
    "called without ", "Corrupt", "corrupt", " did not ", " didn't ", " disappeared", " does not contain",
    " does not exist", " does not have", " does not match", " does not support", " doesn't exist", " doesn't have",
    " doesn't match", " doesn't support", "Error!", " exceeded", " expected ", "Expected ", "^failure", "has expired",
    "Ignoring", "ignoring", "Illegal", "illegal", "Incompatible", "incompatible", " incomplete", "Inconsistent",
    "inconsistent", "Incorrect", "incorrect", "Insufficient", "insufficient", " internal ", " invalid", "Invalid ",
    "invalid ", " is negative", " is not defined", "is NULL", "is null", "is required", " lacks ",
    "Lost conn", "Malformed", "malformed", "mismatch", "Missed ", "Missing", "missing", "must be", "must have",
    "must specify", " needs a", "no connection", "No such ", "no such ", " no valid", "No valid", " non-existent",
    " nonexistent", " not a valid", " not allowed", "not authorized", " not available",
    " not defined in ", " not enough", " not found", " not given", " not implemented", "not initialized",
    " not permitted", " not registered", " not running", "not satisfied", " not set in ", " not supported",
    " not valid", "Null param", "only one ", " only sent", "Out of memory", "out of memory", "out of range", "Please ",
    "Problem ", "problem ", "rejected by", " requires a", " requires one", " requires two", "short read",
    " should be ", "should contain a", " should not ", "Timeout waiting", "timeout waiting", " too large", " too long",
    "Too many", "too many", "Tried to ", "tried to ", "UNEXPECTED", "Unexpected ", "unexpected ", "unexpectedly",
    "Unknown ", "unknown ", "unknown,", " unreachable", "Unrecognized", "unrecognized", " unrecoverable",
    "Unsupported", "unsupported", "violation", " was killed", " was not ", "was NULL", " was rejected",
    " with no ", "Wrong ", "wrong ",
  ]
  examples: [
    "Widget attempt to widget", "Attempt to widget", "Widget bad argument", "Bad req", "Bad Res", "Bad res",
    "Widget bad value", "Widget called with widget", "Widget called without widget", "Corrupt", "Widget corrupt",
    "Widget did not widget", "Widget didn't widget", "Widget disappeared", "Widget does not contain",
    "Widget does not exist", "Widget does not have", "Widget does not match", "Widget does not support",
    "Widget doesn't exist", "Widget doesn't have", "Widget doesn't match", "Widget doesn't support", "Error!",
    "Widget exceeded", "Widget expected widget", "Expected widget", "failure", "Widget has expired", "Ignoring",
    "Widget ignoring", "Illegal", "Widget illegal", "Incompatible", "Widget incompatible", "Widget incomplete",
    "Inconsistent", "Widget inconsistent", "Incorrect", "Widget incorrect", "Insufficient", "Widget insufficient",
    "Widget internal widget", "Widget invalid", "Invalid widget", "Widget invalid widget", "Widget is negative",
    "Widget is not defined", "Widget is NULL", "Widget is null", "Widget is required",
    "Widget lacks widget", "Lost conn", "Malformed", "Widget malformed", "Widget mismatch", "Missed widget", "Missing",
    "Widget missing", "Widget must be", "Widget must have", "Widget must specify", "Widget needs a",
    "Widget no connection", "No such widget", "Widget no such widget", "Widget no valid", "No valid",
    "Widget non-existent", "Widget nonexistent", "Widget not a valid", "Widget not allowed", "Widget not authorized",
    "Widget not available", "Widget not defined in widget", "Widget not enough",
    "Widget not found", "Widget not given", "Widget not implemented", "Widget not initialized", "Widget not permitted",
    "Widget not registered", "Widget not running", "Widget not satisfied", "Widget not set in widget",
    "Widget not supported", "Widget not valid", "Null param", "Widget only one widget", "Widget only sent",
    "Out of memory", "Widget out of memory", "Widget out of range", "Please widget", "Problem widget",
    "Widget problem widget", "Widget rejected by", "Widget requires a", "Widget requires one", "Widget requires two",
    "Widget short read", "Widget should be widget", "Widget should contain a", "Widget should not widget",
    "Timeout waiting", "Widget timeout waiting", "Widget too large", "Widget too long", "Too many", "Widget too many",
    "Tried to widget", "Widget tried to widget", "UNEXPECTED", "Unexpected widget", "Widget unexpected widget",
    "Widget unexpectedly", "Unknown widget", "Widget unknown widget", "Widget unknown,", "Widget unreachable",
    "Unrecognized", "Widget unrecognized", "Widget unrecoverable", "Unsupported", "Widget unsupported",
    "Widget violation", "Widget was killed", "Widget was not widget", "Widget was NULL", "Widget was rejected",
    "Widget with no widget", "Wrong widget", "Widget wrong widget",
  ]
