/** JMH benchmarks. Each class has a method named "omok" and one named "baseline". */
@NullMarked
package dev.omok.bench;

import org.jspecify.annotations.NullMarked;
