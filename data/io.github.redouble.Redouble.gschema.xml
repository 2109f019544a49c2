<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="redouble">
  <!-- The values of RdOdds. -->
  <enum id="io.github.redouble.Redouble.Odds">
    <value nick="brisk" value="0"/>
    <value nick="classic" value="1"/>
    <value nick="gentle" value="2"/>
  </enum>

  <!-- Percentages of the normal duration. -->
  <enum id="io.github.redouble.Redouble.Speed">
    <value nick="slow" value="200"/>
    <value nick="normal" value="100"/>
    <value nick="fast" value="55"/>
    <value nick="instant" value="0"/>
  </enum>

  <!-- The values of AdwColorScheme. -->
  <enum id="io.github.redouble.Redouble.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>

  <!-- The values of RdTheme. -->
  <enum id="io.github.redouble.Redouble.Palette">
    <value nick="sunset" value="0"/>
    <value nick="lagoon" value="4"/>
    <value nick="berry" value="8"/>
  </enum>

  <schema id="io.github.redouble.Redouble" path="/io/github/redouble/Redouble/">
    <key name="size" type="u">
      <range min="3" max="8"/>
      <default>4</default>
      <summary>Columns and rows of a new game</summary>
    </key>
    <key name="rows" type="u">
      <range min="2" max="4"/>
      <default>4</default>
      <summary>Rows of a new game whose size is 4</summary>
    </key>
    <key name="odds" enum="io.github.redouble.Redouble.Odds">
      <default>'brisk'</default>
      <summary>Difficulty of a new game</summary>
    </key>
    <key name="animation-speed" enum="io.github.redouble.Redouble.Speed">
      <default>'normal'</default>
      <summary>Animation Speed</summary>
    </key>
    <key name="style" enum="io.github.redouble.Redouble.Style">
      <default>'system'</default>
      <summary>Style</summary>
    </key>
    <key name="palette" enum="io.github.redouble.Redouble.Palette">
      <default>'sunset'</default>
      <summary>Tile Colours</summary>
    </key>
    <key name="show-clock" type="b">
      <default>false</default>
      <summary>Clock and Move Count</summary>
    </key>
    <key name="allow-help" type="b">
      <default>true</default>
      <summary>Undo and Hints</summary>
    </key>
    <key name="show-tips" type="b">
      <default>true</default>
      <summary>Whether the board is still explained to a new player</summary>
    </key>
    <key name="arrow-buttons" type="b">
      <default>false</default>
      <summary>Arrow Buttons</summary>
    </key>
    <key name="reverse-swipes" type="b">
      <default>false</default>
      <summary>Reverse Swipes</summary>
    </key>
    <key name="replay-speed" type="u">
      <range min="0" max="10000"/>
      <default>5</default>
      <summary>Moves a second in a replay; 0 is the player’s own pace</summary>
    </key>
    <key name="coach-speed" type="u">
      <range min="1" max="1000"/>
      <default>7</default>
      <summary>Moves a second while the coach plays</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(520, 620)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
