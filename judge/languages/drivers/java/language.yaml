# The keys are described in docs/reference/languages.md.
java:
  name: Java
  suffixes: [.java]
  # Higher Tier3 thresholds spare each start the compiling of code that never runs again.
  compile: >-
    javac -J-Xmx768m -J-Xss64m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData
    -J-XX:Tier3InvocationThreshold=1000 -J-XX:Tier3MinInvocationThreshold=500
    -XDstringConcat=inline -encoding UTF-8 -proc:none -nowarn -Xmaxerrs 5 -sourcepath . -d . {sources}
  keep: ["*.class"]
  # With reserved pages, a stack overflow walks millions of frames, and may end as TLE or MLE.
  run: >-
    java -Xms{memory}m -Xmx{memory}m -Xss128m -XX:StackReservedPages=0 -XX:+UseSerialGC -XX:-UsePerfData
    -XX:Tier3InvocationThreshold=2000 -XX:Tier3MinInvocationThreshold=1000
    -XX:Tier3CompileThreshold=15000 -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Xlog:disable
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp . {class}
  version: java --full-version  # which starts no JVM
  install: a JDK, 11 or later, such as the package default-jdk-headless
  # Without /dev/random, SecureRandom spends seconds on a seed of its own.
  reads: [/dev/random, /etc/java*, /etc/.java, /etc/crypto-policies, /usr/share/javazi*]
  runtime_memory: 96
  entry: '\bvoid\s{1,20}main\s{0,20}\('
  # A name in lower case counts only where it looks like a class.
  uses: '\b((?:[A-Z]|(?<=new )|(?<=extends )|(?<=implements ))\w{0,200}|\w{1,200}+(?=\.))'
  error: '^Exception in thread "[^"]*" (.+)'
  out_of_memory: '^(Terminating due to|Exception in thread "[^"]*") java\.lang\.OutOfMemoryError'
  self_test: |
    class Echo {
      public static void main(String[] arguments) throws Exception {
        System.in.transferTo(System.out);
      }
    }
