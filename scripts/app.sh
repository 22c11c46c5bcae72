#!/usr/bin/env bash
# app.sh open: generates the Xcode project and opens it.
# app.sh test: builds the Mac app, then runs the UI test on an iPhone simulator.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/package-managers.sh

project=App/StaybnbApp.xcodeproj

[[ $(uname) == Darwin ]] ||
  fail "The app needs a Mac with Xcode 16 or later. Here, \`make check-apple\` type-checks its" \
    "views and \`make run\` serves the web site."
xcodebuild -version >/dev/null 2>&1 ||
  fail "Install Xcode 16 or later and select it with xcode-select, or start the Mac app without" \
    "it: swift run StaybnbDesktop"
if ! has xcodegen; then
  has brew || fail "Install Homebrew or XcodeGen (https://github.com/yonaskolb/XcodeGen) first."
  brew_install xcodegen
fi
xcodegen generate --spec App/project.yml

[[ $1 == open ]] && exec open "$project"

# Simulators' names change with every Xcode, so take any iPhone that runs this SDK's system.
system="iOS $(xcrun --sdk iphonesimulator --show-sdk-version)"
iphone=$(xcrun simctl list devices available |
  awk -v heading="-- $system" '/^--/ { ours = index($0, heading) == 1 } ours && /iPhone/' |
  grep -oE '[0-9A-F-]{36}' | tail -1) || fail "Add an iPhone simulator for $system in Xcode."
options=(-project "$project" -derivedDataPath .build/xcode)
xcodebuild build "${options[@]}" -scheme StaybnbMac -destination platform=macOS
xcodebuild test "${options[@]}" -scheme StaybnbMobile -destination "id=$iphone"
