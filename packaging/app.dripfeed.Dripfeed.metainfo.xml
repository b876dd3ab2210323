<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.dripfeed.Dripfeed</id>
  <name>Dripfeed</name>
  <summary>Read feeds and download podcasts</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Dripfeed is a feed reader that is quick for its user and gentle on servers. It paces each host,
      asks only for what has changed, keeps every article, and shows what it is doing.
    </p>
  </description>
  <launchable type="desktop-id">dripfeed.desktop</launchable>
  <provides>
    <binary>dripfeed</binary>
    <mediatype>x-scheme-handler/feed</mediatype>
    <mediatype>text/x-opml+xml</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
