<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/redouble/Redouble">
    <file>style.css</file>
    <file alias="figure.ui">templates/figure.ui</file>
    <file alias="game-row.ui">templates/game-row.ui</file>
    <file alias="games-page.ui">templates/games-page.ui</file>
    <file alias="job-bar.ui">templates/job-bar.ui</file>
    <file alias="new-game-popover.ui">templates/new-game-popover.ui</file>
    <file alias="play-page.ui">templates/play-page.ui</file>
    <file alias="preferences.ui">templates/preferences.ui</file>
    <file alias="replay-page.ui">templates/replay-page.ui</file>
    <file alias="review-card.ui">templates/review-card.ui</file>
    <file alias="score-table.ui">templates/score-table.ui</file>
    <file alias="scores-page.ui">templates/scores-page.ui</file>
    <file alias="transport.ui">templates/transport.ui</file>
    <file alias="window.ui">templates/window.ui</file>
  </gresource>
  <gresource prefix="/io/github/redouble/Redouble/icons/scalable/actions">
    <file alias="rd-end-symbolic.svg">icons/rd-end-symbolic.svg</file>
    <file alias="rd-games-symbolic.svg">icons/rd-games-symbolic.svg</file>
    <file alias="rd-hint-symbolic.svg">icons/rd-hint-symbolic.svg</file>
    <file alias="rd-pause-symbolic.svg">icons/rd-pause-symbolic.svg</file>
    <file alias="rd-play-symbolic.svg">icons/rd-play-symbolic.svg</file>
    <file alias="rd-review-symbolic.svg">icons/rd-review-symbolic.svg</file>
    <file alias="rd-start-symbolic.svg">icons/rd-start-symbolic.svg</file>
    <file alias="rd-step-back-symbolic.svg">icons/rd-step-back-symbolic.svg</file>
    <file alias="rd-step-forward-symbolic.svg">icons/rd-step-forward-symbolic.svg</file>
    <file alias="rd-trophy-symbolic.svg">icons/rd-trophy-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/redouble/Redouble/icons/scalable/apps">
    <file alias="io.github.redouble.Redouble.svg">icons/io.github.redouble.Redouble.svg</file>
  </gresource>
</gresources>
