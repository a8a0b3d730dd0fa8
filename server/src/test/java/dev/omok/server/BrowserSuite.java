package dev.omok.server;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The black-box tests that drive a browser. They run beside {@link ServerSuite}. */
@Suite
@SelectPackages("dev.omok.server.browser")
@IncludeClassNamePatterns(".*IT")
class BrowserSuite {}
