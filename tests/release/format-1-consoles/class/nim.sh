# A name, a level and a heap are asked for. The computer always takes 1.
printf 'Your name? '; read -r name
printf 'Level? '; read -r level
[ "$name $level" = "Rossi, Ada hard" ] || exit 1
printf 'Size? '; read -r heap
echo "Marbles: $heap"
while [ "$heap" -gt 1 ]; do
    printf 'How many? '; read -r taken || exit
    heap=$((heap - taken))
    echo "Marbles: $heap"
    if [ "$heap" -gt 1 ]; then
        heap=$((heap - 1))
        echo "I take 1."
        echo "Marbles: $heap"
    fi
done
echo "That is all."
