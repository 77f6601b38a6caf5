- id: security/unverified-token
  description: This accepts a JWT without checking its signature, so anyone can forge one. Verify it with your key.
  severity: high
  category: security
  languages: [javascript, typescript, python]
  in_tests: "off"
  keywords: [verify, algorithms]
  pattern: >-
    ^(?!\s*(?:#|//|\*)).*?(?:["']verify_signature["']\s*:\s*False|\bjwt\.decode\(.*\bverify\s*=\s*False|\balgorithms\s*[:=]\s*\[[^\]]*["']none["'])
  examples:
    bad:
      - 'jwt.verify(token, key, { algorithms: ["HS256", "none"] });'
      - { path: a.py, after: 'jwt.decode(token, options={"verify_signature": False})' }
    good: ['jwt.decode(token, key, algorithms=["HS256"])']

- id: security/guessable-secret
  description: >-
    This secret comes from a random generator whose output can be predicted. Use a cryptographic one, such as
    `crypto.randomUUID`, `secrets` or `SecureRandom`.
  severity: high
  category: security
  languages: [javascript, typescript, tsx, python, java, php]
  in_tests: "off"
  keywords: [rand]
  pattern: >-
    (?i)^(?!\s*(?:#|//|\*)).*?(?:(?:\b|reset|auth|access|session|csrf|api|refresh)_?token|secret|password|passcode|\botp|api_?key|session_?id)\s*[:=](?!=)[^;,]*?(?:Math\.random\(|(?<![\w.])random\.(?:randint|choices?|random|getrandbits)\(|new Random\(|\b(?:mt_)?rand\()
  examples:
    bad:
      - const resetToken = Math.random().toString(36).slice(2);
      - { path: a.py, after: "otp = random.randint(100000, 999999)" }
      - { path: A.java, after: long sessionId = new Random().nextLong(); }
      - { path: a.php, after: $password = md5(mt_rand()); }
    good: [const token = crypto.randomUUID();, next_token = random.choice(words), const delay = Math.random() * 100;]

- id: security/weak-password-hash
  description: MD5 and SHA-1 are so fast that passwords can be guessed back. Use Argon2, scrypt or bcrypt.
  severity: high
  category: security
  languages: [javascript, typescript, python, go, java, php]
  in_tests: "off"
  keywords: [md5, sha1]
  pattern: >-
    (?i)^(?!\s*(?:#|//|\*)).*?(?:createHash\(.(?:md5|sha1).\)\.update|\b(?:md5|sha1)(?:Hex|\.Sum)?)\((?:\[\]byte\()?[\w$.]*passw(?:or)?d\b
  examples:
    bad:
      - const hash = createHash("md5").update(password).digest("hex");
      - { path: a.py, after: hashlib.sha1(password.encode()).hexdigest() }
      - { path: a.go, after: "sum := md5.Sum([]byte(user.Password))" }
      - { path: A.java, after: String hash = DigestUtils.md5Hex(password); }
      - { path: a.php, after: $hash = md5($password); }
    good: [etag = hashlib.md5(body).hexdigest()]

- id: security/weak-cipher
  description: DES, RC4 and ECB mode do not keep data secret. Use AES-GCM or ChaCha20-Poly1305.
  severity: high
  category: security
  languages: [javascript, typescript, python, go, java]
  in_tests: "off"
  keywords: [cipher, MODE_ECB]
  pattern: >-
    ^(?!\s*(?:#|//|\*)).*?(?:createCipheriv\(.(?:des|rc4|aes-\d+-ecb)|\bAES\.MODE_ECB\b|\b(?:des|rc4)\.NewCipher\(|Cipher\.getInstance\("(?:DES\b|RC4|AES"|AES/ECB))
  examples:
    bad:
      - createCipheriv("aes-128-ecb", key, null);
      - { path: a.py, after: "cipher = AES.new(key, AES.MODE_ECB)" }
      - { path: a.go, after: "block, err := des.NewCipher(key)" }
      - { path: A.java, after: Cipher.getInstance("AES"); }
    good: ['createCipheriv("aes-256-gcm", key, nonce);', Cipher.getInstance("RSA/ECB/OAEPPadding");]
