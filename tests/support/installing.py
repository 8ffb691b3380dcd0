"""Made-up packages that the judge takes for installed ones."""

from judge.languages.python import packages


def install(write, monkeypatch, module, version):
    """Install a package whose distribution has another name, and return its folder."""
    write(f"site/{module}.py", "")
    record = f"site/py_{module}-{version}.dist-info"
    write(f"{record}/METADATA", f"Name: py_{module}\nVersion: {version}\n")
    site = write(f"{record}/top_level.txt", module).parents[1]
    folders = [*packages.package_folders(), str(site)]
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(packages, "package_folders", lambda: folders)
    return site
