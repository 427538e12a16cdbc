@echo off
rem Starts scenelink as the shell script beside this file does, which gives the reasons.
setlocal EnableExtensions DisableDelayedExpansion

for %%f in ("%~dp0..\lib\scenelink.jar") do set "jar=%%~ff"
for %%f in (java.exe) do set "java=%%~$PATH:f"
if not "%JAVA_HOME%"=="" set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" goto noJava

set "tuning="
if "%~1"=="watch" goto run
set tuning=-Xlog:disable -XX:-UsePerfData "-Xbootclasspath/a:%jar%"

set "quick=-XX:TieredStopAtLevel=1"
:nextArgument
shift /1
if not "%~1"=="" if exist "%~1\*" set "quick="
if not "%~1"=="" goto nextArgument
set tuning=%tuning% %quick%

set "cache=%LOCALAPPDATA%\scenelink"
for %%f in ("%java%") do set "key=%%~tf-%%~zf"
for %%f in ("%jar%") do set "key=%key%-%%~tf-%%~zf"
set "key=%key:/=%"
set "key=%key::=%"
set "archive=%cache%\%key: =%.jsa"
if not exist "%archive%" call :makeArchive <nul >nul 2>&1
if not exist "%archive%" goto run
for %%f in ("%archive%") do if "%%~zf"=="0" goto run
set tuning=%tuning% "-XX:SharedArchiveFile=%archive%"

:run
"%java%" %tuning% %SCENELINK_OPTS% "-Dscenelink.launcher=%~dp0scenelink" -jar "%jar%" %*
exit /b %ERRORLEVEL%

:noJava
>&2 echo scenelink: there is no Java; set JAVA_HOME to Java 17 or later
exit /b 2

:makeArchive
mkdir "%cache%"
if not exist "%cache%" exit /b
set "staged=%archive%.%RANDOM%%TIME:~-2%"
"%java%" %tuning% "-XX:ArchiveClassesAtExit=%staged%" -cp "%jar%" dev.scenelink.cli.Rehearsal
if not errorlevel 1 move /y "%staged%" "%archive%"
if not exist "%archive%" type nul >"%archive%"
exit /b
