"""The Java runtime that ArcadeDB brings with it, started once for the process."""

import json
from functools import cache
from pathlib import Path
from tempfile import gettempdir
from typing import Any

import jpype
from arcadedb_embedded.jvm import get_bundled_jre_lib_path, get_jar_path

OPTIONS = (
    # Python keeps the signals: the JVM's own handlers crash it on SIGTERM.
    "-Xrs",
    # The JVM cuts the stack of the thread that starts it to this, and numpy's solvers need as much.
    "-Xss8m",
    # The quick compiler and the simple collector start fastest, and suit two cores.
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:MaxRAMPercentage=25",
    "--enable-native-access=ALL-UNNAMED",
    "--add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED",
    "--add-opens=java.base/java.nio.channels.spi=ALL-UNNAMED",
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
    # Otherwise ArcadeDB writes logs to the terminal and to the working directory.
    f"-Djava.util.logging.config.file={Path(__file__).with_name('logging.properties')}",
    f"-XX:ErrorFile={Path(gettempdir(), 'yuantu-jvm-%p.log')}",
    # Sync every commit to disk, and never commit part of a statement on its own.
    "-Darcadedb.txWalFlush=2",
    "-Darcadedb.opencypher.bulkCreateBatchSize=0",
    # A query reaches no file, URL or script.
    "-Darcadedb.opencypher.loadCsv.allowFileUrls=false",
    "-Darcadedb.opencypher.loadCsv.allowRemoteUrls=false",
    "-Darcadedb.polyglotEngineEnabled=false",
)


@cache
def start_jvm() -> None:
    jars = [str(jar) for jar in Path(get_jar_path()).glob("*.jar")]
    jpype.startJVM(get_bundled_jre_lib_path(), *OPTIONS, classpath=jars, interrupt=False)


def to_java(parameters: dict[str, Any]) -> Any:
    """Rows cross as one JSON text: value by value, they took a third of a document's writing."""
    if "rows" not in parameters:
        return parameters
    text = json.dumps(parameters, ensure_ascii=False, allow_nan=False)
    return _reader().fromJson(text, jpype.JClass("java.util.HashMap").class_)


@cache
def _reader() -> Any:
    """It keeps 1 a whole number and 1.0 a fraction, as Neo4j's driver does."""
    numbers = jpype.JClass("com.google.gson.ToNumberPolicy").LONG_OR_DOUBLE
    return jpype.JClass("com.google.gson.GsonBuilder")().setObjectToNumberStrategy(numbers).create()
