package dev.omok.web.teavm;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles {@link Exports} into the folder that is its argument, as WebAssembly and JavaScript. */
public final class EngineCompiler {
  private static final String LOADER = "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";

  private EngineCompiler() {}

  public static void main(String[] args) throws IOException, TeaVMToolException {
    Path folder = Files.createDirectories(Path.of(args[0]));
    try (InputStream loader = requireNonNull(TeaVMTool.class.getResourceAsStream(LOADER))) {
      Files.copy(loader, folder.resolve("wasm-loader.js"), REPLACE_EXISTING);
    }
    // FULL searches a tenth faster for a third more bytes, which only the build for analysis
    // repays.
    compile(
        TeaVMTargetType.WEBASSEMBLY_GC, TeaVMOptimizationLevel.FULL, folder.resolve("omok.wasm"));
    // Last, because the build goes by this file's date.
    compile(TeaVMTargetType.JAVASCRIPT, TeaVMOptimizationLevel.ADVANCED, folder.resolve("omok.js"));
  }

  private static void compile(TeaVMTargetType type, TeaVMOptimizationLevel level, Path file)
      throws IOException, TeaVMToolException {
    TeaVMTool tool = new TeaVMTool();
    tool.setLog(new ConsoleTeaVMToolLog(false));
    tool.setClassPath(
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .toList());
    tool.setMainClass(Exports.class.getName());
    tool.setTargetType(type);
    tool.setOptimizationLevel(level);
    tool.setObfuscated(true);
    tool.setTargetDirectory(requireNonNull(file.getParent()).toFile());
    tool.setTargetFileName(file.getFileName().toString());
    tool.generate();
    if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
      TeaVMProblemRenderer.describeProblems(
          tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), tool.getLog());
      Files.deleteIfExists(file);
      throw new IllegalStateException("TeaVM cannot compile the engine as " + type);
    }
  }
}
