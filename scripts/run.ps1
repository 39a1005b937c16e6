# scripts/run.ps1 [DIR]           builds Plenum and opens its window
# scripts/run.ps1 SUBCOMMAND ...  builds and runs plenum
# This is scripts/run for Windows. It needs no Bash.

# Under 'Stop', Windows PowerShell would take the first line of progress for a failure.
$ErrorActionPreference = 'Continue'
$root = Split-Path $PSScriptRoot
$opensWindow = $args.Count -eq 0 -or ($args.Count -eq 1 -and (Test-Path -LiteralPath $args[0] -PathType Container))
$program = if ($opensWindow) { 'plenum-desktop' } else { 'plenum' }

function Assert-Installed($command, $package) {
    if (-not (Get-Command $command -ErrorAction SilentlyContinue)) {
        [Console]::Error.WriteLine("plenum: $command is not installed. Run 'winget install $package', then open a new terminal.")
        exit 1
    }
}

function Assert-Version($name, $reported, $required, $fix) {
    $found = [regex]::Match($reported, '\d+\.\d+').Value
    if ([version]$found -lt [version]$required) {
        [Console]::Error.WriteLine("plenum: $name $required or newer is needed, and this is $found. Run: $fix")
        exit 1
    }
}

function Assert-Succeeded($hint) {
    if ($LASTEXITCODE -ne 0) {
        [Console]::Error.WriteLine("plenum: $hint")
        exit 1
    }
}

# Standard output is for the program's result. Cargo's closing line is all that it prints when there is nothing to build.
filter Write-BuildProgress {
    $line = if ($_ -is [Management.Automation.ErrorRecord]) { $_.Exception.Message } else { $_ }
    if ($line -notmatch '^\s*Finished ') { [Console]::Error.WriteLine($line) }
}

Assert-Installed cargo Rustlang.Rustup
Assert-Version Rust (rustc --version) '1.100' 'rustup update stable'
if ($opensWindow) {
    Assert-Installed npm OpenJS.NodeJS.LTS
    Assert-Version Node (node --version) '26.0' 'winget upgrade OpenJS.NodeJS.LTS'
    $ui = Join-Path $root ui
    $built = Get-Item (Join-Path $ui dist/index.html) -ErrorAction SilentlyContinue
    $sources = @(Get-ChildItem $ui -File) + @(Get-ChildItem (Join-Path $ui src) -File -Recurse)
    # The window embeds this, and building it again would relink the window for nothing.
    if (-not $built -or ($sources | Where-Object LastWriteTime -gt $built.LastWriteTime)) {
        npm --prefix $ui ci 2>&1 | Write-BuildProgress
        Assert-Succeeded 'The packages of the interface could not be installed.'
        npm --prefix $ui run build 2>&1 | Write-BuildProgress
        Assert-Succeeded 'The interface could not be built.'
    }
}

cargo build --release --locked --color never --manifest-path (Join-Path $root Cargo.toml) --package $program 2>&1 | Write-BuildProgress
Assert-Succeeded 'The build failed. If link.exe is missing, install the C++ build tools, as docs/install.md shows.'

$target = if ($env:CARGO_TARGET_DIR) { $env:CARGO_TARGET_DIR } else { Join-Path $root target }
& (Join-Path $target "release/$program") @args
exit $LASTEXITCODE
