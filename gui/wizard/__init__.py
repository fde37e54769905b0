"""The side panel, which leads from symptom to verified fix."""
