# Nim by the classic rules, in any POSIX shell. The argument names how the computer behaves.
how=$1
seed=$(od -An -N3 -tu4 /dev/urandom)
draw() {
    seed=$(((seed * 1103515245 + 12345) % 2147483648))
    drawn=$((seed / 65536 % $1))
}

draw 11; heap=$((10 + drawn))
draw 2; turn=$drawn
draw 2; mood=$drawn
case $how in
    announces) if [ "$mood" = 1 ]; then echo "Today I am keen."; else echo "Today I am lazy."; fi ;;
    asks) printf "Your name? "; read -r name; printf "Level (1 or 2)? "; read -r mood
          mood=$((mood - 1)); printf "Size? "; read -r heap; turn=0 ;;
    hides) ;;
    wavers) mood=0 ;;
    steers) printf '\033]0;title\007\033[31m<b>\342\200\256</b>\033[0m\n'; mood=0 ;;
    *) mood=1 ;;
esac

echo "The jar holds $heap beans."
while [ "$heap" -gt 1 ]; do
    if [ "$turn" = 0 ]; then
        printf "You take (1-%d): " $((heap / 2))
        read -r taken || exit
        if [ "$taken" -lt 1 ] || [ "$taken" -gt $((heap / 2)) ]; then continue; fi
        if [ "$how" = limits ] && [ "$taken" -gt 3 ]; then echo "Too many."; continue; fi
    else
        goal=1
        while [ $((2 * goal + 1)) -lt "$heap" ]; do goal=$((2 * goal + 1)); done
        taken=$((heap - goal))
        if [ "$how" = wavers ]; then draw 2; mood=$drawn; fi
        if [ "$how" = limits ]; then taken=1; fi
        if [ "$mood" = 0 ] || { [ "$taken" -gt $((heap / 2)) ] && [ "$how" != overdraws ]; }; then
            draw $((heap / 2)); taken=$((1 + drawn))
        fi
        case "$how $heap" in
            "crashes 2") kill -s SEGV $$ ;;
            "quits 2") echo "Something went wrong."; exit 1 ;;
            "concedes 2") echo "You win."; exit ;;
            "spins 2") while :; do :; done ;;
        esac
        echo "I take $taken."
    fi
    heap=$((heap - taken))
    turn=$((1 - turn))
    echo "Beans left: $heap"
done
if [ "$turn" = 0 ]; then echo "I win."; else echo "You win."; fi
