package dev.omok.server;

import org.junit.platform.suite.api.ExcludePackages;
import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Every black-box test that {@link BrowserSuite} leaves. */
@Suite
@SelectPackages("dev.omok.server")
@ExcludePackages("dev.omok.server.browser")
@IncludeClassNamePatterns(".*IT")
class ServerSuite {}
