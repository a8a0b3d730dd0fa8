@echo off
rem Runs Omok. Try: omok --help
setlocal
set "OMOK_JAVA=java"
if defined JAVA_HOME set "OMOK_JAVA=%JAVA_HOME%\bin\java"

if "%~1"=="serve" if "%~2"=="" goto serve
if "%~1"=="migrate" if "%~2"=="" goto serve
if "%~1"=="backup" if not "%~2"=="" if not "%~2"=="--help" if not "%~2"=="-h" goto serve
"%OMOK_JAVA%" %JAVA_OPTS% -jar "%~dp0lib\omok.jar" %*
exit /b %ERRORLEVEL%

:serve
"%OMOK_JAVA%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow -XX:+ExitOnOutOfMemoryError -XX:GCTimeRatio=199 %JAVA_OPTS% -jar "%~dp0lib\server\quarkus-run.jar" %*
exit /b %ERRORLEVEL%
