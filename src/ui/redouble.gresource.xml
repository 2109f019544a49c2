<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/redouble/Redouble">
    <file>style.css</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file alias="coach-controls.ui">pages/play/rd-coach-controls.ui</file>
    <file alias="fault-bar.ui">widgets/rd-fault-bar.ui</file>
    <file alias="figure.ui">widgets/rd-figure.ui</file>
    <file alias="game-row.ui">pages/games/rd-game-row.ui</file>
    <file alias="games-page.ui">pages/games/rd-games-page.ui</file>
    <file alias="job-bar.ui">widgets/rd-job-bar.ui</file>
    <file alias="learn-page.ui">pages/learn/rd-learn-page.ui</file>
    <file alias="library-page.ui">pages/library/rd-library-page.ui</file>
    <file alias="new-game-popover.ui">pages/play/rd-new-game-popover.ui</file>
    <file alias="play-page.ui">pages/play/rd-play-page.ui</file>
    <file alias="practice-page.ui">pages/learn/rd-practice-page.ui</file>
    <file alias="preferences.ui">dialogs/rd-preferences.ui</file>
    <file alias="progress-page.ui">pages/progress/rd-progress-page.ui</file>
    <file alias="race-panel.ui">pages/play/rd-race-panel.ui</file>
    <file alias="replay-page.ui">pages/replay/rd-replay-page.ui</file>
    <file alias="result-card.ui">pages/play/rd-result-card.ui</file>
    <file alias="review-card.ui">pages/replay/rd-review-card.ui</file>
    <file alias="score-row.ui">pages/scores/rd-score-row.ui</file>
    <file alias="scores-page.ui">pages/scores/rd-scores-page.ui</file>
    <file alias="status-strip.ui">pages/play/rd-status-strip.ui</file>
    <file alias="story.ui">pages/replay/rd-story.ui</file>
    <file alias="study-page.ui">pages/study/rd-study-page.ui</file>
    <file alias="tile-row.ui">pages/progress/rd-tile-row.ui</file>
    <file alias="transport.ui">pages/replay/rd-transport.ui</file>
    <file alias="window.ui">app/rd-window.ui</file>
  </gresource>
  <gresource prefix="/io/github/redouble/Redouble/icons/scalable/actions">
    <file alias="rd-end-symbolic.svg">icons/rd-end-symbolic.svg</file>
    <file alias="rd-flag-symbolic.svg">icons/rd-flag-symbolic.svg</file>
    <file alias="rd-games-symbolic.svg">icons/rd-games-symbolic.svg</file>
    <file alias="rd-hint-symbolic.svg">icons/rd-hint-symbolic.svg</file>
    <file alias="rd-mirror-symbolic.svg">icons/rd-mirror-symbolic.svg</file>
    <file alias="rd-pause-symbolic.svg">icons/rd-pause-symbolic.svg</file>
    <file alias="rd-play-symbolic.svg">icons/rd-play-symbolic.svg</file>
    <file alias="rd-progress-symbolic.svg">icons/rd-progress-symbolic.svg</file>
    <file alias="rd-replay-symbolic.svg">icons/rd-replay-symbolic.svg</file>
    <file alias="rd-rotate-symbolic.svg">icons/rd-rotate-symbolic.svg</file>
    <file alias="rd-share-symbolic.svg">icons/rd-share-symbolic.svg</file>
    <file alias="rd-slide-down-symbolic.svg">icons/rd-slide-down-symbolic.svg</file>
    <file alias="rd-slide-left-symbolic.svg">icons/rd-slide-left-symbolic.svg</file>
    <file alias="rd-slide-right-symbolic.svg">icons/rd-slide-right-symbolic.svg</file>
    <file alias="rd-slide-up-symbolic.svg">icons/rd-slide-up-symbolic.svg</file>
    <file alias="rd-star-symbolic.svg">icons/rd-star-symbolic.svg</file>
    <file alias="rd-start-symbolic.svg">icons/rd-start-symbolic.svg</file>
    <file alias="rd-step-back-symbolic.svg">icons/rd-step-back-symbolic.svg</file>
    <file alias="rd-step-forward-symbolic.svg">icons/rd-step-forward-symbolic.svg</file>
    <file alias="rd-trophy-symbolic.svg">icons/rd-trophy-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/redouble/Redouble/icons/scalable/apps">
    <file alias="io.github.redouble.Redouble.svg">icons/io.github.redouble.Redouble.svg</file>
  </gresource>
</gresources>
