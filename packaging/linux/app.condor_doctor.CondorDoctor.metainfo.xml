<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.condor_doctor.CondorDoctor</id>
  <name>Condor Doctor</name>
  <summary>Troubleshoot an HTCondor pool from its logs</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Drop a zip of HTCondor logs on the window, or watch them live. Each daemon gets a timeline, and a side panel
      leads to the root cause and through the fix.
    </p>
  </description>
  <launchable type="desktop-id">condor-doctor.desktop</launchable>
  <provides>
    <binary>condor-doctor</binary>
    <binary>condor-doctor-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
