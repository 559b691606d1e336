# Tiled's commands start the game through this script, which `gravegoods kit` writes.
# On another computer, it starts the game that is installed there.
game='../tools/play'
[ -x "$game" ] || game=gravegoods
exec "$game" "$@"
