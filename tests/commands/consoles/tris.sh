# Tris in any POSIX shell, against a computer that takes the first free cell. The first argument
# names how a cell is typed, and the second how the board is drawn. A third makes it overwrite.
keys=$1 style=$2 overwrites=$3
c1=. c2=. c3=. c4=. c5=. c6=. c7=. c8=. c9=.

row() {
    case $style in
        bars) printf '   |   |\n %s | %s | %s\n---+---+---\n' "$2" "$3" "$4" | tr . ' ' ;;
        labels) echo "$1 $2 $3 $4" ;;
        lists) echo "['$2', '$3', '$4']" | tr -d . ;;
        digits) echo "[$2 $3 $4]" | tr .XO 012 ;;
        spaces) echo "$2 $3 $4 " | tr . ' ' ;;
    esac
}
show() {
    if [ "$style" = labels ]; then echo "  1 2 3"; fi
    row 1 "$c1" "$c2" "$c3"; row 2 "$c4" "$c5" "$c6"; row 3 "$c7" "$c8" "$c9"
}
end_if_over() {
    case " $c1$c2$c3 $c4$c5$c6 $c7$c8$c9 $c1$c4$c7 $c2$c5$c8 $c3$c6$c9 $c1$c5$c9 $c3$c5$c7" in
        *XXX*) echo "You win."; exit ;;
        *OOO*) echo "I win."; exit ;;
        *.*) ;;
        *) echo "A draw."; exit ;;
    esac
}
ask() {
    printf "Your move: "
    read -r typed || exit
    cell=
    case "$keys $typed" in
        "keypad "[1-9]) cell=$((typed + 6 - (typed - 1) / 3 * 6)) ;;
        "zero "[0-8]) cell=$((typed + 1)) ;;
        "apart "[1-3]) printf "Column: "; read -r column
                       case $column in [1-3]) cell=$((3 * typed + column - 3)) ;; esac ;;
        "words cell"[1-9]) cell=${typed#cell} ;;
    esac
}
is_free() { eval "[ \"\$c$1\" = . ]"; }

while :; do
    show
    ask
    if [ -z "$cell" ] || ! is_free "$cell"; then continue; fi
    eval "c$cell=X"
    end_if_over
    for cell in 1 2 3 4 5 6 7 8 9; do if is_free $cell; then break; fi; done
    if [ "$overwrites" ] && [ "$c1$c9" = OX ]; then cell=9; fi
    eval "c$cell=O"
    end_if_over
done
