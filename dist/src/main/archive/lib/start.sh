# shellcheck shell=sh
# How the launchers start Java. JAVA_HOME picks the runtime, and JAVA_OPTS adds options.
# shellcheck disable=SC2086 # JAVA_OPTS is a list of words.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "omok: Java 17 or newer is needed, and $java was not found" >&2
  exit 1
fi

# In the C locale, Java cannot open a file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) [ "$(uname)" != Linux ] || export LC_ALL=C.UTF-8 ;;
esac

# is_for_server ARGUMENT...: the command line answers for anything else, such as --help.
is_for_server() {
  case $* in
    *" --help"* | *" -h" | *" -h "*) return 1 ;;
    serve | migrate | "backup "*) return 0 ;;
    *) return 1 ;;
  esac
}

# start_server JAR ARGUMENT...: newer Javas warn of SQLite's native code and of Netty's use of Unsafe.
# Exiting loses no move, whereas a server that ran out of memory may hang with a thread gone.
# The time ratio makes the heap grow once pauses take 0.5% of the time; Java would wait for 8%.
# The collector stays G1: Shenandoah takes most of a core, and the serial one pauses for 100 ms.
start_server() {
  exec "$java" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow \
    -XX:+ExitOnOutOfMemoryError -XX:GCTimeRatio=199 ${JAVA_OPTS:-} -jar "$@"
}

# start_cli JAR ARGUMENT...
start_cli() {
  exec "$java" -XX:-UsePerfData ${JAVA_OPTS:-} -jar "$@"
}
