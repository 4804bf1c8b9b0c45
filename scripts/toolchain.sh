# Shared by ./sojourn and ./check: finds the JDK and runs Maven on it. Source it; $root is the checkout.

is_jdk_25() {
  [ -x "$1/bin/javac" ] && grep -Eqs '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$1/release"
}

# Sets JAVA_HOME to a JDK 25 or newer, whatever the default java is, or exits.
find_jdk() {
  local on_path candidate
  on_path=$(command -v javac) && on_path=$(dirname "$(dirname "$(readlink -f "$on_path")")")
  for candidate in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* /opt/java/* /opt/*jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if is_jdk_25 "$candidate"; then
      export JAVA_HOME=$candidate
      return
    fi
  done
  echo "Sojourn needs JDK 25: install one (https://adoptium.net), or point JAVA_HOME at it." >&2
  exit 1
}

maven() {
  if ! command -v mvn >/dev/null; then
    echo "Building Sojourn needs Maven 3.8 or newer: install it (https://maven.apache.org) so that mvn is on the PATH." >&2
    exit 1
  fi
  # Maven's own libraries use Unsafe and JNI, which JDK 25 warns about on every run.
  (cd "$root" && MAVEN_OPTS="-Djansi.noreset=true --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED ${MAVEN_OPTS:-}" \
    mvn --batch-mode --no-transfer-progress "$@")
}

# Folders count too, so that deleting a source is a change.
is_stale() {
  local jar=$1
  [ ! -f "$jar" ] || [ -e "$jar.unfinished" ] ||
    [ -n "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main -newer "$jar" -print -quit)" ]
}

# Builds the module $1 unless its jar, $2, is up to date. Concurrent callers share one build.
# The tests are not compiled, unless $3 is -DskipTests.
build_if_stale() {
  is_stale "$2" || return 0
  (
    if command -v flock >/dev/null; then flock 9 || true; fi
    is_stale "$2" || exit 0
    echo "Building Sojourn..." >&2
    # A build that is cut short can leave half a jar, newer than every source.
    mkdir -p "$(dirname "$2")"
    touch "$2.unfinished"
    # Maven would write over the jar under a running server, and keep a deleted resource's copy.
    rm -rf "$2" "$root"/*/target/classes/sojourn
    maven --quiet "${3:--Dmaven.test.skip=true}" --projects "$1" --also-make package </dev/null >&2 9<&-
    rm "$2.unfinished"
  ) 9<"$root/pom.xml"
}
