# ./dev bench runs these; the coach's is built with the coach's tests.
executable('bare-window', 'bare-window.c', dependencies: adw_dep)
executable('bench-frames', 'bench-frames.c', dependencies: [support_dep, ui_dep])
executable('bench-moves', 'bench-moves.c', dependencies: [support_dep, library_dep])
executable('bench-pages', 'bench-pages.c', dependencies: [support_dep, ui_dep])
executable('bench-readers', 'bench-readers.c', dependencies: [support_dep, formats_test_dep])
