use std::{fs, path::Path};

use super::*;

const BASE62: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const HEX: &str = "0123456789abcdef";

fn random(alphabet: &str, length: usize) -> String {
    let mut source = fastrand::Rng::with_seed(length as u64);
    (0..length).map(|_| source.choice(alphabet.chars().collect::<Vec<_>>()).unwrap()).collect()
}

fn mask(name: &str, text: &str) -> (String, Vec<Masked>) {
    let secrets = Secrets::knowing(Vec::new);
    let (covered, masked) = secrets.mask(name, text);
    assert_eq!(secrets.mask(name, &covered), (covered.clone(), Vec::new()));
    assert_eq!(covered.matches('\n').count(), text.matches('\n').count());
    (covered, masked)
}

/// Each form has `§` where its value goes.
#[test]
fn a_credential_is_masked_and_what_surrounds_it_is_kept() {
    let (password, word) = (["Tr0ub", "4dor!x"].concat(), ["sword", "fish"].concat());
    let (token, hash) = (random(BASE62, 36), random(HEX, 32));
    let uuid = [8, 4, 4, 4, 12].map(|length| random(HEX, length)).join("-");
    let cases = [
        ("a.md", "Use § to push.", format!("ghp_{token}")),
        ("package-lock.json", "\"x\": \"§\"", format!("npm_{token}")),
        ("a.pdf", "id §", format!("AKIA{}", random("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 16))),
        ("a.md", "我的是§，别外传", format!("sk-{hash}")),
        ("a.md", "§", format!("xai-{token}")),
        ("a.md", "§", format!("gsk_{token}")),
        ("a.http", "Authorization: Bearer §", token.clone()),
        ("a.sh", "curl -u § https://example.com", format!("admin:{word}")),
        ("a.js", "connect('mongodb+srv://app:§@db.example.com/x')", password.clone()),
        ("a.yml", "url: amqp://app:§@mq", ["p@ss", "w0rd"].concat()),
        ("a.properties", "url=jdbc:mysql://db/x?user=app&password=§&ssl=true", password.clone()),
        ("a.cs", "Open(\"Server=db;Password=§;Pooling=true\");", ["Hunter", "22"].concat()),
        ("a.go", "Open(\"app:§@tcp(db:3306)/x\")", password.clone()),
        ("a.java", "String dbPassword = \"§\";", word.clone()),
        ("a.rs", "const PASSWORD: &str = \"§\";", word.clone()),
        ("a.py", "connect(user='a', password='§', port=1)", "correct horse battery".into()),
        ("a.py", "# token = §", token.clone()),
        ("a.xml", "<password>§</password>", password.clone()),
        ("a.config", "<add key=\"ClearTextPassword\" value=\"§\" />", password.clone()),
        ("a.md", "数据库密码：§，请保密", password.clone()),
        ("a.md", "数据库密码：§\n", "20240101".into()),
        ("a.yml", "db:\n  POSTGRES_PASSWORD: §\n", word.clone()),
        ("a.sh", "export DB_PASS=§\n", word.clone()),
        ("a.log", r#"{"body":"{\"password\":\"§\"}"}"#, password.clone()),
        ("a.ini", "api_key = §", hash.clone()),
        ("a.yml", "SECRET_KEY_BASE: §", hash.clone()),
        ("a.toml", "token = \"§\"", uuid),
        ("a.yml", "kind: Secret\ndata:\n  a: §\n  b: §\ntype: Opaque\n", random(BASE62, 8)),
        ("a.md", "password = \"§\"\n\nThen log in with §.", password),
    ];
    let faults =
        cases.iter().map(|(name, form, value)| (mask(name, &form.replace('§', value)).0, form.replace('§', MASK)));
    assert_eq!(faults.filter(|(got, wanted)| got != wanted).collect::<Vec<_>>(), []);
}

#[test]
fn source_prose_hashes_and_placeholders_pass() {
    let (hash, uuid) = (random(HEX, 40), [8, 4, 4, 4, 12].map(|length| random(HEX, length)).join("-"));
    let code = [
        "password: String,",
        "private_key: ed25519.Ed25519PrivateKey,",
        "pub password: Option<Secret>,",
        "api_key = config.api_key",
        "self.password = hashed",
        "token = base64.b64encode(raw)",
        "login(user=user, password=password)",
        "let secret = &secrets[0];",
        "if password == other {",
        "password: \"Enter your password\",",
        "token: \"identifier\",",
        "max_token = 1000000000",
    ];
    let other = [
        format!("cache_key: {hash}\nkey = \"{uuid}\"\ntoken_id: {uuid}\ncommit {hash}\npassword_hash: {hash}"),
        "password: ${DB_PASSWORD}\napiKey: $OPENAI_API_KEY\ntoken: <your token>\npassword: string".into(),
        "postgres://user:password@localhost:5432/db and http://localhost:8080/@me".into(),
        "The secret: nobody reads the logs. Reset the password: it has expired. bypass: always".into(),
        "Use task-queue-with-a-very-long-name and sk-learn-compatible-estimators.".into(),
        "密码：至少八位。令牌是 JWT。".into(),
        format!("--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n+{0}\n+{0}\n+password = hashed\n", random(HEX, 64)),
    ];
    let texts = code.iter().map(|text| ("a.py", *text)).chain(other.iter().map(|text| ("notes", &**text)));
    let changed = texts.map(|(name, text)| mask(name, text)).filter(|(_, masked)| !masked.is_empty());
    assert_eq!(changed.collect::<Vec<_>>(), []);
}

#[test]
fn the_body_of_a_private_key_is_masked_however_it_is_written() {
    let (header, footer) = ["BEGIN", "END"].map(|end| format!("-----{end} RSA PRIVATE KEY-----")).into();
    let body = random(BASE62, 64 * 3 + 14);
    let lines = [&body[..64], &body[64..128], &body[128..192], &body[192..]];
    let pem = format!("{header}\n{}\n{footer}\n", lines.join("\n"));
    assert_eq!(
        mask("a", &pem),
        (
            format!("{header}\n{}{footer}\n", "[masked]\n".repeat(4)),
            vec![Masked { line: 2, kind: "private-key".into() }]
        )
    );
    let each_line = |before: &str, after: &str| pem.lines().map(|line| format!("{before}{line}{after}\n")).collect();
    for text in [
        serde_json::json!({ "private_key": pem }).to_string(),
        each_line("  key.append(\"", "\\n\");"),
        each_line("-", ""),
        pem.replace('\n', " "),
        pem.replacen('\n', &format!("\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,{}\n\n", random(HEX, 32)), 1),
        format!("Private-Lines: 4\n{}\nPrivate-MAC: 0\n", lines.join("\n")),
        format!("@@ -9,3 +9,3 @@ {}\n-{}\n+{}\n {}\n {footer}\n", lines[0], lines[1], lines[2], lines[3]),
    ] {
        let covered = mask("a", &text).0;
        assert!(lines.iter().all(|line| !covered.contains(&line[2..12])), "{covered}");
    }
    for mention in
        [format!("const A = \"{header}\";\nconst B = \"{footer}\";"), format!("From {header} through to {footer}")]
    {
        assert!(mask("a.js", &mention).1.is_empty() && !holds_key(&mention), "{mention}");
    }
}

#[test]
fn own_keys_are_masked_whatever_their_form_unless_they_are_words() {
    let own = || ["blue-heron-walks", "anything", "CORP_API_KEY", "short1"].map(String::from).to_vec();
    assert_eq!(
        Secrets::knowing(own).mask_own_keys("blue-heron-walks, anything, CORP_API_KEY, short1"),
        "[masked], anything, CORP_API_KEY, short1"
    );
}

#[test]
fn prose_does_not_build_the_catalogue() {
    let topic =
        "Move the PostgreSQL17 queue to claude-sonnet-4.5? See https://example.com/docs/internationalization. 密钥呢？";
    assert!(catalogue::passages(topic).is_empty());
}

#[test]
fn plenums_own_source_passes() {
    let (top, secrets) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.."), Secrets::knowing(Vec::new));
    let dirs = ["src-tauri/core/src", "src-tauri/cli", "src-tauri/src", "ui/src", "config", "docs", "scripts"];
    let mut faults = Vec::new();
    for item in dirs.iter().flat_map(|dir| walkdir::WalkDir::new(top.join(dir))).flatten() {
        let (name, text) = (item.path().to_string_lossy(), fs::read_to_string(item.path()).unwrap_or_default());
        // `§` is a slot in the forms above.
        let lines: Vec<&str> = text.lines().collect();
        let masked = secrets.mask(&name, &text).1.into_iter().map(|masked| lines[masked.line as usize - 1]);
        faults.extend(masked.filter(|line| !line.contains('§')).map(|line| format!("{name}: {line}")));
    }
    assert_eq!(faults, [""; 0]);
}
